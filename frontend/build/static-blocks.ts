import { transformWithOxc, type Plugin } from 'vite';
import { TARGET } from './floor.js';

const STATIC_BLOCK = /\bstatic\s*\{/;

/**
 * Of ES2022's syntax, Safari before 16.4 lacks only the static blocks of classes, which three.js
 * has. As the whole build's target, Safari would have every private field rewritten with them,
 * at 3 KB for each first screen. So only the modules that have such a block are lowered.
 */
export function staticBlocks(): Plugin {
  return {
    name: 'static-blocks',
    apply: 'build',
    enforce: 'post',
    transform: {
      filter: { code: STATIC_BLOCK },
      async handler(source, id) {
        const { code } = await transformWithOxc(source, id, { lang: 'js', target: TARGET });
        return { code, map: null };
      },
    },
  };
}
