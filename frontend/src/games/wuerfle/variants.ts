import type { Variant } from './types';

export const VARIANTS: Variant[] = ['championship', 'basic', 'joker'];
