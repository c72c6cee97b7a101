// A PostCSS plugin for what the oldest browsers lack and Vite's own lowering leaves alone.
import { AtRule, list, type Declaration, type Plugin, type Rule } from 'postcss';

const MOVES = ['translate', 'rotate', 'scale'];

function declarations(rule: Rule): Declaration[] {
  return rule.nodes.filter((node) => node.type === 'decl');
}

/** Follows the rule with one for browsers without `feature`, so the cascade's order holds. */
function addFallback(rule: Rule, feature: string, fallback: Rule): void {
  rule.after(new AtRule({ name: 'supports', params: `not ${feature}` }).append(fallback));
}

/** Chrome before 104 has only `transform`. Unlike these three, two rules' values don't add up. */
function moves(rule: Rule): void {
  const valueOf = (name: string) => declarations(rule).findLast(({ prop }) => prop === name)?.value;
  if (!MOVES.some(valueOf)) return;
  const steps = [...MOVES, 'transform'].flatMap((name) => {
    const value = valueOf(name) ?? 'none';
    if (value === 'none') return [];
    return name === 'transform' ? value : `${name}(${list.space(value).join(',')})`;
  });
  const transform = { prop: 'transform', value: steps.join(' ') || 'none', source: rule.source };
  addFallback(rule, '(scale:1)', rule.clone({ nodes: [] }).append(transform));
}

/** Safari before 16 has no `clip`. */
function clipping(rule: Rule): void {
  const hidden = declarations(rule)
    .filter(({ prop, value }) => /^overflow(-[xy])?$/.test(prop) && value.includes('clip'))
    .map((found) => found.clone({ value: found.value.replaceAll('clip', 'hidden') }));
  if (hidden.length) addFallback(rule, '(overflow:clip)', rule.clone({ nodes: [] }).append(hidden));
}

/** Chrome before 105 has no `:has`. There the ring shows after a tap too. */
function focusRings(rule: Rule): void {
  const selector = rule.selector.replace(
    /:has\((:where\([^)]*\))?:focus-visible\)/g,
    ':focus-within',
  );
  if (selector !== rule.selector) addFallback(rule, 'selector(:has(a))', rule.clone({ selector }));
}

export function fallbacks(): Plugin {
  return {
    postcssPlugin: 'fallbacks',
    Once(root) {
      // Chrome before 108 has no such units, and its `vh` reaches under the toolbar. There,
      // src/app/viewport.ts sets the property.
      root.replaceValues(/(-?[\d.]+)[dsl]vh\b/g, (found) => {
        return `calc(${parseFloat(found)} * var(--dvh, 1${found.slice(-3)}))`;
      });
      const rules: Rule[] = [];
      root.walkRules((rule) => {
        if (!(rule.parent instanceof AtRule && rule.parent.name === 'keyframes')) rules.push(rule);
      });
      for (const rule of rules) for (const mend of [moves, clipping, focusRings]) mend(rule);
    },
  };
}
