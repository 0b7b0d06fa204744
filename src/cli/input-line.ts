// A line for typing at the bottom of a terminal, which stays intact while text is printed above it.
import { once } from 'node:events';
import { clearScreenDown, createInterface, cursorTo, moveCursor } from 'node:readline';
import { printTinted, terminalColumns, widthOf } from './print.ts';

const PROMPT = '> ';

const rowsOf = (typed: string) => Math.floor(widthOf(PROMPT + typed) / terminalColumns()) + 1;

/** Clears the screen from `rows` above the cursor downwards. */
function eraseRows(rows: number) {
  moveCursor(process.stdout, 0, -rows);
  cursorTo(process.stdout, 0);
  clearScreenDown(process.stdout);
}

/** Shows the prompt. Each line that is entered is erased from the screen, and passed to `onLine`. */
export function openInputLine(onLine: (text: string) => void) {
  const { stdin, stdout } = process;
  const terminal = createInterface({ input: stdin, output: stdout, prompt: PROMPT });

  function printAbove(text: string) {
    const { rows, cols } = terminal.getCursorPos();
    eraseRows(rows);
    printTinted(text);

    // The space makes a line that ends in the last column wrap, as readline assumes it does.
    stdout.write(`${PROMPT}${terminal.line} `);
    moveCursor(stdout, 0, rows - rowsOf(terminal.line) + 1);
    cursorTo(stdout, cols);
  }

  terminal.on('line', (text) => {
    eraseRows(rowsOf(text));
    terminal.prompt();
    onLine(text);
  });
  terminal.prompt();

  /** Puts text on the line, for the person to change and send. */
  const offer = (text: string) => terminal.write(text);

  return { printAbove, offer, closed: once(terminal, 'close'), erase: () => eraseRows(0) };
}
