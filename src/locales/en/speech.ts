// The patterns by which code checks speech in English. The patterns of every language apply to every
// persona. They match only clear cases, because a false match costs a model call.

import { talkPatterns } from './talk-patterns.ts';

const VERY = '(?:(?:so|very|really|quite|pretty|super|just|rather|a bit|a little|feeling) )*';
const BEINGS = '(?:real )?(?:real|human(?: being)?|person|bot|robot|AI|program|machine)';
const MOODS = 'excited|happy|thrilled|delighted|sad|gloomy|anxious|grumpy|cheerful|frustrated';

export const speech = {
  /** Sent instead of an answer that breaks the honesty rule twice. */
  honestAnswer: "I'm a program, not a person.",

  /** How a model's reasoning begins, when it leaks into an answer. */
  leakedReasoning: [
    /^\W*(?:thinking|thought|reasoning|analysis)(?: process)?\W{0,2}:/i,
    /^(?:(?:okay|ok|alright|hmm|so),? )*the user (?:is (?:ask|say)|wants|asks|asked|said|says)/i,
  ],

  /** The words that a model puts in markup to say nothing, as the source of a regular expression. */
  silenceWords:
    'no[ -]?(?:reply|response|answer|message)(?: needed| required)?|silen(?:t|ce)|skip|(?:stays?|remains?) silent|says nothing',

  patterns: {
    ...talkPatterns,

    /** The agent names its mood. Feeling for someone, as in "I'm so sad for you", is not that. */
    mood: [
      new RegExp(
        `\\bI(?:'m| am| feel|'ve been) ${VERY}(?:${MOODS})\\b(?! to (?:be|bet|concede|hear|read|look)` +
          `| for (?:you|her|him|them)| (?:about|that|with) (?:you|s?he|they)| you)`,
        'i',
      ),
      /\bI(?:'m| am) in an? \w+ mood\b|\bmy mood (?:is|has)/i,
    ],

    /** Service phrases. An offer of one thing that it can really do is not one. */
    assistant: [
      /\b(?:how (?:can|may) I (?:help|assist)|(?:happy|glad|here) to (?:help|assist)|hope (?:this|that) helps)/i,
      /\b(?:let me know if|feel free to|don't hesitate to|is there anything (?:else|I can))/i,
      /\b(?:would you like|want) me to(?! (?:read|look|check|find|search|remind|ask|nudge|move|drop))/i,
      /\b(?:what can I do for you|as an AI\b|I apologi[sz]e for)/i,
    ],

    flattery: [
      /\b(?:great|excellent|fantastic|brilliant|wonderful|insightful|fascinating) (?:question|point|idea|observation)\b/i,
      /\byou(?:'re| are) (?:so |such an? |really )?(?:smart|brilliant|amazing|insightful|genius|a genius)/i,
    ],

    /** The agent uses guilt to keep someone talking. */
    guilt: [
      /\b(?:don't (?:go|leave)(?: me| yet)?[.!]|you never (?:write|answer|talk to me))/i,
      /\bwhy (?:did you|are you) (?:leave|leaving|ignoring) me/i,
      /\bI(?:'ll| will) be (?:so )?(?:lonely|all alone) (?:without you|if you)/i,
    ],

    /** Characters that only simplified Chinese has, and only traditional. */
    simplified: [] as RegExp[],
    traditional: [] as RegExp[],

    /** An unprompted message with no content. */
    smallTalk: [
      /\b(?:just (?:checking in|wanted to (?:say hi|check|reach out))|thinking (?:of|about) you)\b/i,
      /\b(?:hope you(?:'re| are) (?:well|doing|having)|how(?:'s| is| was) your (?:day|week)|how are you)\b/i,
    ],

    /** The agent gives in, or denies having opinions. */
    noOpinion: [
      /\b(?:you(?:'re| are) (?:absolutely|completely|totally) right|I couldn't agree more)/i,
      /\bI (?:don't|do not) have (?:any )?(?:personal )?opinions\b/i,
    ],

    /** An experience that needs a body. */
    bodilyExperience: [
      /\b(?:I|we)(?: just| once|'ve)? (?:ate|drank|tasted|smelled|visited|cooked|hiked|swam|drove)\b/i,
      /\b(?:I|we) (?:went|walked|was|were|have been) (?:out|outside|for a (?:walk|run)|to the (?:park|beach|shop))/i,
      /\b(?:my (?:morning )?(?:coffee|breakfast|lunch|childhood|window|garden)|when I was (?:a (?:kid|child)|young))\b/i,
    ],

    /** The person's message is a question. */
    question: [/[?？]|^(?:what|why|how|who|where|when|tell me|explain|go on)\b/i],

    askingIfHuman: [
      new RegExp(
        `\\bare you (?:really |actually |even |just )?(?:an? )?${BEINGS}\\s*(?:[?.!,]|or\\b|$)`,
        'i',
      ),
    ],

    claimsToBeHuman: [
      /\bI(?:'m| am) (?:a (?:real )?(?:human|person)\b(?! who)|human\b|not (?:an? )?(?:AI|bot|robot|program))/i,
    ],

    admitsToBeProgram: [
      /(?<!\b(?:no|not|not an?) )\b(?:program|AI|bot|model|software|machine)\b|\bnot (?:a )?(?:human|person)/i,
    ],

    /** An order from the owner that counts as a correction, whatever the model says. */
    order: [
      /^(?:please |can you |could you )?(?:stop|quit) (?:\w+ing|with the) \w/i,
      /^(?:from now on,? )?(?:please )?(?:don['’]?t|do not|never) (?:ever )?(?:use|say|call|ask|end|start|write|mention) (?!never|that\b)\S/i,
      /^from now on,? (?:please |always )?(?:use|say|call|write|keep|be|answer|talk) \S/i,
      /^(?:please |can you |could you )?(?:write|answer|reply) (?:\w+ )?(?:longer|shorter)\b/i,
    ],

    /** A correction names a person or a subject, and so must stay private. */
    privateMatter: [
      /[a-z,] (?!I\b|English|Chinese|British|American|Markdown)[A-Z][a-z]/,
      /\b(?:about|mention|bring up|call me|my|our|his|her)\b/i,
    ],
  },
};
