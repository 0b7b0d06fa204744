// The command that runs npm. On Windows npm is the batch file npm.cmd, which only cmd.exe can start.
const PLAIN_WORD = /^[\w@./=-]+$/;

/** Returns the program and its arguments. A shell may read them, so they must be plain words. */
exports.npmCommand = function npmCommand(args, platform = process.platform) {
  const unsafe = args.find((word) => !PLAIN_WORD.test(word));
  if (unsafe !== undefined) throw new Error(`"${unsafe}" cannot be given to npm`);

  if (platform !== 'win32') return ['npm', args];
  return [process.env.ComSpec ?? 'cmd.exe', ['/d', '/c', 'npm', ...args]];
};
