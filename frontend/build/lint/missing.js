// Prints, as JSON, the path of each global and member that a browser of the floor lacks.
// tests/browser/test_old_browsers.py takes them out of Chromium.
import { data, lacking } from './too-new.js';

const { builtins } = data.javascript;
const isFeature = ([name, feature]) => /^[a-zA-Z0-9]+(_static)?$/.test(name) && feature.__compat;

function missing(owners, path) {
  return Object.entries(owners)
    .filter(isFeature)
    .flatMap(([name, feature]) => {
      const here = [...path, name];
      if (lacking(feature).length) return [here];
      // A constructor has the name of its class, and a member's own parts are its options.
      const inner = Object.entries(feature).filter(([member]) => member !== name);
      return path.length ? [] : missing(Object.fromEntries(inner), here);
    });
}

console.log(JSON.stringify(missing({ ...data.api, ...builtins }, [])));
