// Writes config.schema.json. Run it with "npm run docs:schema".
import { writeFileSync } from 'node:fs';
import { meanings } from '../../dist/src/locales/en/meanings.js';
import { jsonSchemaText } from '../../dist/src/runtime/config-json-schema.js';

writeFileSync(new URL('../../config.schema.json', import.meta.url), jsonSchemaText(meanings));
