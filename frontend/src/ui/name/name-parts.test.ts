import { expect, test } from 'vitest';
import { nameParts } from './name-parts';

const split = (...names: string[]) =>
  names.map((name) => nameParts(name, names).join('|').replace(/\|$/, ''));

test('names that begin differently stay whole', () => {
  expect(split('Maximilian', 'Marlene', 'Ben')).toEqual(['|Maximilian', '|Marlene', '|Ben']);
});

test('the tail begins with the word that differs', () => {
  expect(split('Maximilian Schmidt', 'Maximilian Schneider', 'maximilian Berg')).toEqual([
    'Maximilian |Schmidt',
    'Maximilian |Schneider',
    'maximilian |Berg',
  ]);
});

test('deep in a word, the tail begins just before the difference', () => {
  expect(split('Christiane', 'Christiana', 'Christian')).toEqual([
    'Christia|ne',
    'Christia|na',
    'Christia|n',
  ]);
});

test('a number that the table added is a tail', () => {
  expect(split('Hannelore', 'Hannelore 2')).toEqual(['Hannelor|e', 'Hannelore |2']);
});

test('no letter or emoji is torn apart', () => {
  expect(split('Team👩‍🚀a', 'Team👩‍🚀b')).toEqual(['Team|👩‍🚀a', 'Team|👩‍🚀b']);
  expect(split('Andre\u0301a', 'Andre\u0301s')).toEqual(['Andr|e\u0301a', 'Andr|e\u0301s']);
});

test('a tail that another name has too begins earlier', () => {
  const names = ['Christiane Wol 2', 'Christiane Wol 3', 'Christiane Web 2'];
  expect(nameParts(names[0], names)).toEqual(['Christiane ', 'Wol 2', '']);
});

test('the words after the difference are no part of the tail, so they go first', () => {
  expect(split('Marlene Schubert', 'Marlena Hofmann')).toEqual([
    'Marle|ne| Schubert',
    'Marle|na| Hofmann',
  ]);
});
