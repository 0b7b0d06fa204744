// Gives a life its past: older conversation, and facts about the owner. No model is called.
import { createFacts } from '../../dist/src/features/conversation/facts/facts.js';
import { changePerson } from '../../dist/src/features/conversation/person.js';
import { INBOX } from '../../dist/src/features/conversation/state.js';
import { saidLog } from '../../dist/src/voice/queries.js';
import { instantOf } from './times.js';

/** Enough exchanges to push an older one out of the latest lines that a prompt shows. */
const SMALL_TALK_COUNT = 90;

const SMALL_TALK = {
  en: {
    openings: ['slow morning.', 'long day.', 'just got in.', 'on a break.', 'bit sleepy.'],
    exchanges: [
      ['it has not stopped raining since breakfast', 'Good weather for moss, at least.'],
      ['the queue at the shop went right round the corner', 'I hope that it was worth the wait.'],
      ['made far too much soup again', 'It will be better for standing a night.'],
      ['my inbox is a swamp', 'Swamps are very productive, in their way.'],
      ['watched half a film and gave up', 'Half is often the better half.'],
      ['the sky went a really odd yellow earlier', 'Dust high up can do that.'],
      ['did the washing up, feeling heroic', 'There should be a small statue.'],
    ],
  },
  zh: {
    openings: ['早上有点懒。', '忙了一天。', '刚到家。', '歇一会儿。', '有点困。'],
    exchanges: [
      ['外面的雨从早饭下到现在都没停', '苔藓倒是高兴了。'],
      ['超市排队排到了拐角', '但愿没白等。'],
      ['汤又煮多了一大锅', '放一夜更入味。'],
      ['邮箱里堆得像沼泽一样', '沼泽其实挺有生机的。'],
      ['电影看了一半就放弃了', '前一半往往更好看。'],
      ['刚才天色黄得很奇怪', '高处有浮尘就会这样。'],
      ['把碗洗了，觉得自己很了不起', '该立个小雕像。'],
    ],
  },
};

/** Spread evenly between the last of `talk` and now. */
function smallTalkAfter(ctx, { language }, start) {
  const { openings, exchanges } = SMALL_TALK[language];
  const gapMs = (ctx.time.now() - start) / (SMALL_TALK_COUNT + 1);

  return Array.from({ length: SMALL_TALK_COUNT }, (_, index) => {
    const [text, reply] = exchanges[index % exchanges.length];
    const time = Math.round(start + (index + 1) * gapMs);
    return { time, text: `${openings[index % openings.length]} ${text}`, reply };
  });
}

function addExchange(ctx, { time, text, reply, facts = [] }) {
  const at = ctx.time.iso(time);
  const message = { id: ctx.dice.id(), at, from: 'owner', text };
  const answer = { id: ctx.dice.id(), at, to: 'owner', text: reply, replyTo: [message.id] };

  ctx.store.open(INBOX).post(message);
  saidLog(ctx.store).append(answer);
  ctx.conversation.letRest([message]);

  changePerson(ctx, 'owner', ({ exchanges, since }) => ({
    exchanges: exchanges + 1,
    since: exchanges === 0 ? at : since,
    heardAt: at,
  }));
  for (const fact of facts) createFacts(ctx).add('owner', { text: fact, message });
}

export function addPast(ctx, scenario) {
  const { talk = [] } = scenario.setup ?? {};
  if (talk.length === 0) return;

  const given = talk.map((one) => ({ ...one, time: instantOf(scenario, one.at) }));
  for (const exchange of [...given, ...smallTalkAfter(ctx, scenario, given.at(-1).time)]) {
    addExchange(ctx, exchange);
  }
  ctx.store.commit();
}
