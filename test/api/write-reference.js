// `npm run docs:api`: writes docs/API.md.
import { writeFileSync } from 'node:fs';
import { PAGE, renderReference } from './reference.js';

writeFileSync(PAGE, renderReference());
