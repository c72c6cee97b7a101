// Writes src/wire.gen.ts from shared/schema.json. With --check it only compares.
import { readFileSync, writeFileSync } from 'node:fs';
import { compile } from 'json-schema-to-typescript';

const target = new URL('../src/wire.gen.ts', import.meta.url);
const schema = JSON.parse(readFileSync(new URL('../../shared/schema.json', import.meta.url)));
const types = await compile(schema, 'Wire', {
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  bannerComment: '// Generated from shared/schema.json by `make generate`. Do not edit.',
  style: { singleQuote: true, printWidth: 100 },
});

if (!process.argv.includes('--check')) {
  writeFileSync(target, types);
} else if (readFileSync(target, 'utf8') !== types) {
  console.error('src/wire.gen.ts is out of date: run `make generate`.');
  process.exit(1);
}
