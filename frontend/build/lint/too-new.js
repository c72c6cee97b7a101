// What MDN's compatibility data says that a browser of the floor lacks, by name.
import { createRequire } from 'node:module';
import { FLOOR } from '../floor.js';

export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const PHONES = { chrome_android: FLOOR.chrome, safari_ios: FLOOR.safari };

function has(statements, version) {
  return [statements]
    .flat()
    .filter((given) => !(given.prefix || given.alternative_name || given.flags))
    .some(({ version_added: added }) => parseFloat(`${added}`.replace('≤', '')) <= Number(version));
}

/** The browsers of the floor that lack one of the data's features, as in "safari 15.4". */
export function lacking({ __compat: { support } }) {
  return Object.entries({ ...FLOOR, ...PHONES })
    .filter(([browser, version]) => support[browser] && !has(support[browser], version))
    .map((pair) => pair.join(' '));
}

function members(owner) {
  return Object.entries(owner).filter(([name]) => name !== '__compat');
}

const OWNERS = { ...data.api, ...data.javascript.builtins };
const INTL = data.javascript.builtins.Intl;

/** The feature behind a global's name. */
export function globalFeature(name) {
  const found = [data.api.Window, OWNERS].find((place) => Object.hasOwn(place, name));
  return found?.[name];
}

const SINGLETONS = { navigator: 'Navigator', document: 'Document', crypto: 'Crypto' };

/** The feature behind `object.name`, where `object` is a global. */
export function memberFeature(object, name) {
  if (['window', 'globalThis', 'self'].includes(object)) return globalFeature(name);
  const owner = OWNERS[SINGLETONS[object] ?? object] ?? {};
  const key = [`${name}_static`, name].find((key) => Object.hasOwn(owner, key));
  return key && owner[key];
}

const byName = Map.groupBy(
  // A newer kind of object is reached only through something that is reported itself.
  [...Object.entries(OWNERS), ...members(INTL)]
    .filter(([, owner]) => owner.__compat && !lacking(owner).length)
    .flatMap(([kind, owner]) => members(owner).map(([name, feature]) => ({ kind, name, feature }))),
  ({ name }) => name,
);
// The kinds that a page like this holds. The others' names are too often those of our own methods.
const HELD =
  /^(Array|String|RegExp|Map|Set|Promise|Date|Blob|Response|Node|Document|Animation|URL\w*|\w*Element|\w+Event|\w+Format|Canvas\w+|Path2D|Audio\w+|BaseAudioContext)$/;

/** The feature behind a method of an object of unknown type, if no old enough one has its name. */
export function methodFeature(name) {
  const found = byName.get(name) ?? [];
  if (!found.every(({ feature }) => lacking(feature).length)) return undefined;
  return found.find(({ kind }) => HELD.test(kind))?.feature;
}
