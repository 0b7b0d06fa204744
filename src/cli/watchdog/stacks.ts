// Samples the call stack of the blocked main thread, through V8's inspector. It opens no port.
import { type Debugger, Session } from 'node:inspector';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { withDeadline } from '../../lib/deadline.ts';
import { codeOf } from '../../lib/fault.ts';
import { parseJson } from '../../lib/validate.ts';

export interface Frame {
  path: string;
  line: number;
}

const SAMPLES = 9;
const SAMPLE_GAP_MS = 10;
/** The time for the compiler to finish what it has begun. */
const COMPILER_WAIT_MS = 100;

/** Outside a "type": "module" package, tsx runs a file from a data URL that begins with its name. */
const TSX_FILE_NAME = /^data:text\/javascript,__filename%3D(%22.*?%22)/;

function pathOf(url: string): string {
  const [, name] = TSX_FILE_NAME.exec(url) ?? [];
  if (name) return `${parseJson(decodeURIComponent(name))}`;
  return url.startsWith('file:///') ? fileURLToPath(url) : url;
}

/**
 * Each stack has its innermost frame first. There are none if the thread waits in a system call, and
 * the result is "paused" if it stands at a breakpoint of someone's debugger.
 */
export async function sampleStacks(timeoutMs: number): Promise<Frame[][] | 'paused'> {
  const session = new Session();
  const paths = new Map<string, string>();
  const stacks: Frame[][] = [];
  let isPaused = false;

  const post = (method: string) => new Promise((resolve) => session.post(method, resolve));
  const answerTo = <T>(work: Promise<T>) => withDeadline(timeoutMs, 'the inspector', work);

  const frameOf = ({ location }: Debugger.CallFrame): Frame => ({
    path: paths.get(location.scriptId) ?? '',
    line: location.lineNumber + 1,
  });

  function pause(): Promise<Frame[]> {
    return new Promise((resolve) => {
      session.once('Debugger.paused', ({ params }) => resolve(params.callFrames.map(frameOf)));
      session.post('Debugger.pause');
    });
  }

  session.once('Debugger.paused', () => (isPaused = true));
  session.on('Debugger.scriptParsed', ({ params: { scriptId, url } }) => {
    paths.set(scriptId, pathOf(url));
  });

  // V8 can abort if the debugger stops in a function that its compiler is inlining at that moment.
  setFlagsFromString('--no-turbo-inlining');
  await delay(COMPILER_WAIT_MS);
  session.connectToMainThread();

  try {
    // A pause that is already in force is reported before this is answered.
    await answerTo(post('Debugger.enable'));
    if (isPaused) return 'paused';

    while (stacks.length < SAMPLES) {
      stacks.push(await answerTo(pause()));
      await answerTo(post('Debugger.resume'));
      await delay(SAMPLE_GAP_MS);
    }
  } catch (error) {
    if (codeOf(error) !== 'timeout') throw error;
  } finally {
    session.disconnect();
    setFlagsFromString('--turbo-inlining');
  }
  return stacks;
}
