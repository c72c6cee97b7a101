// For tests: reads the words of the vectors. backend/tischle/tools/vectors.py explains them.
import type { WuerfleMove } from '../../../wire.gen';
import type { Box } from '../types';

export const numbers = (digits: string): number[] =>
  digits === '-' ? [] : [...digits].map(Number);

export function moveOf(word: string): WuerfleMove {
  if (word === 't') return { kind: 'throw' };
  if (word[0] === 'k') return { kind: 'keep', kept: numbers(word.slice(1)).map(Boolean) };
  const [column, box] = word.slice(1).split(':');
  return { kind: 'write', column: Number(column), box: box as Box };
}
