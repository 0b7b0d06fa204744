import { conformance } from '../support/apps/conformance.js';
import { telegramFor } from '../support/apps/telegram.js';

conformance('telegram', telegramFor);
