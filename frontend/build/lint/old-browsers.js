// An eslint rule against what the oldest browsers lack. It goes by names, so it needs no types and
// works in Svelte's markup too. What is called with `?.`, or has been tested for, passes.
import { data, globalFeature, lacking, memberFeature, methodFeature } from './too-new.js';

const { Iterator } = data.javascript.builtins;
const { regular_expressions: patterns } = data.javascript;
const GIVES_ITERATOR = ['keys', 'values', 'entries', 'matchAll'];

function isTest(node) {
  const { parent } = node;
  if (parent.type === 'ChainExpression') return isTest(parent);
  if (parent.type === 'UnaryExpression') return ['!', 'typeof'].includes(parent.operator);
  if (parent.type === 'LogicalExpression') return parent.left === node || isTest(parent);
  return parent.test === node;
}

const isOptional = (node) =>
  node.parent.optional && (node.parent.object ?? node.parent.callee) === node;

/** Whether this is such as `map.values()`. `Object.values(…)` takes an argument, and is an array. */
function isIterator({ type, callee, arguments: given }) {
  const name = type === 'CallExpression' && callee.property?.name;
  return GIVES_ITERATOR.includes(name) && (name === 'matchAll' || !given.length);
}

export default {
  meta: {
    type: 'problem',
    schema: [{ type: 'object' }],
    messages: { missing: '{{name}} is missing in {{browsers}}.' },
  },
  create(context) {
    const { sourceCode } = context;
    const globals = new Set();
    const tested = new Set();
    const { testedFor = [] } = context.options[0] ?? {};

    function check(node, feature) {
      const browsers = feature ? lacking(feature).join(', ') : '';
      if (!browsers || isOptional(node)) return;
      const name = sourceCode.getText(node).slice(-40);
      if (testedFor.some((part) => name.toLowerCase().includes(part.toLowerCase()))) return;
      if (isTest(node)) tested.add(name);
      if (!tested.has(name))
        context.report({ node, messageId: 'missing', data: { name, browsers } });
    }

    function featureOf(node) {
      const { object, property, parent } = node;
      const own = globals.has(object) && memberFeature(object.name, property.name);
      if (/^aria[A-Z]/.test(property.name)) return data.api.Element[property.name];
      if (own || parent.callee !== node || property.type !== 'Identifier') return own;
      if (isIterator(object) && Object.hasOwn(Iterator, property.name))
        return Iterator[property.name];
      return methodFeature(property.name);
    }

    return {
      Program() {
        const { through, variables } = sourceCode.scopeManager.globalScope;
        const known = variables.filter(({ defs }) => !defs.length).flatMap((v) => v.references);
        for (const { identifier, isValueReference } of [...through, ...known])
          if (isValueReference !== false) globals.add(identifier);
      },
      Identifier: (node) => globals.has(node) && check(node, globalFeature(node.name)),
      'MemberExpression[computed=false]': (node) => check(node, featureOf(node)),
      // The build leaves these as they are, and they throw.
      'Literal[regex.pattern=/\\(\\?<[=!]/]': (node) => check(node, patterns.lookbehind_assertion),
      'Literal[regex.flags=/v/]': (node) =>
        check(node, data.javascript.builtins.RegExp.unicodeSets),
    };
  },
};
