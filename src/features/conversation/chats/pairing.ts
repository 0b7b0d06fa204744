// Pairs whoever sends a valid code in a private chat. Strangers get an answer only around a pairing.
import type { Context } from '../../../kernel.ts';
import { OWNER, type Speaker } from '../../../lib/audience.ts';
import { sha256 } from '../../../lib/digest.ts';
import { createRateLimit } from '../../../lib/rate-limit.ts';
import { DAY, HOUR } from '../../../lib/units.ts';
import type { Heard } from '../../../voice/messages.ts';
import { codeIn, latestInvitations, redeem } from './invitations.ts';
import { nameOf } from './line.ts';
import type { Members } from './members.ts';
import type { ChatMessage } from './types.ts';

/** In an hour: the wrong codes and the hints for one sender, and the answers that all strangers get. */
const MAX = { wrongCodes: 5, hints: 2, answers: 20 };

export function createPairing(
  ctx: Context,
  members: Members,
  tell: (line: Heard, text: string) => void,
) {
  const { store, time, persona } = ctx;
  const say = persona.locale.chat;
  const wrongCodes = createRateLimit(time.now, MAX.wrongCodes, HOUR);
  const answers = createRateLimit(time.now, MAX.answers, HOUR);
  const hints = createRateLimit(time.now, MAX.hints, HOUR);

  function tellStranger(line: Heard, text: string) {
    const isExpected = latestInvitations(store).some(({ at }) => time.now() - Date.parse(at) < DAY);
    if (isExpected && answers.take('strangers')) tell(line, text);
  }

  /** A member's message that only looks like a code is an ordinary message. */
  function tryCode(code: string, { sender, chat }: ChatMessage, line: Heard, known?: Speaker) {
    const wasIssued = latestInvitations(store).some(({ id }) => id === sha256(code));
    if (wrongCodes.isReached(sender.id)) return !known;

    // An owner who sends a guest's code stays the owner, and the code stays unused.
    if (known === OWNER) {
      if (wasIssued) tell(line, say.alreadyPaired);
      return wasIssued;
    }

    const invitation = redeem(store, code, Date.parse(line.at));
    if (!invitation) {
      wrongCodes.take(sender.id);
      if (!known || wasIssued) tellStranger(line, say.wrongCode);
      return !known || wasIssued;
    }

    const person = invitation.role === 'owner' ? OWNER : members.guestSpeaker(sender.id);
    const replaces = person === OWNER && members.hasOwner();
    const words = [say.paired[invitation.role](persona.name), replaces && say.replacesOwner];

    members.pair({ person, appId: sender.id, name: nameOf(sender.name), chat });
    ctx.trace.write('paired', { person, via: line.via });
    tell({ ...line, from: person }, words.filter(Boolean).join('\n\n'));
    return true;
  }

  /** Returns true if the message is dealt with. `known` is who the sender is, unless they are a stranger. */
  return function handle(message: ChatMessage, line: Heard, known?: Speaker): boolean {
    if (message.group || message.sender.isBot) return false;

    const code = codeIn(line.text);
    if (code) return tryCode(code, message, line, known);
    if (known || !hints.take(message.sender.id)) return false;

    tellStranger(line, message.isEncrypted ? say.encrypted : say.askForCode);
    return true;
  };
}
