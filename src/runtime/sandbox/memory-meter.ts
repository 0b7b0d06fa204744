// Measures the total memory of a process tree on Linux. The kernel's `ulimit` covers only one
// process. A cgroup would cover the tree, but not every user may create one.
import { readdirSync, readFileSync } from 'node:fs';
import { codeOf } from '../../lib/fault.ts';
import { sum } from '../../lib/math.ts';

/** The errors for a process that has already exited, or that belongs to another user. */
const IGNORED_ERRORS = ['ENOENT', 'ESRCH', 'EACCES', 'EPERM'];

const processIds = () => readdirSync('/proc').map(Number).filter(Number.isInteger);

function readProcess(id: number) {
  try {
    const status = readFileSync(`/proc/${id}/status`, 'utf8');
    const field = (name: string) => Number(status.match(`\n${name}:\\s*(\\d+)`)?.[1] ?? 0);
    return [{ id, parent: field('PPid'), bytes: (field('VmRSS') + field('VmSwap')) * 1024 }];
  } catch (error) {
    if (IGNORED_ERRORS.includes(codeOf(error))) return [];
    throw error;
  }
}

/** Call this before the tree starts: the meter skips every process that is already running. */
export function createMemoryMeter() {
  let preexisting = new Set(processIds());

  return async (rootPid: number) => {
    const ids = processIds();
    preexisting = new Set(ids.filter((id) => preexisting.has(id)));
    const candidates = ids.filter((id) => !preexisting.has(id)).flatMap(readProcess);

    // An orphan stays in the tree, because the sandbox's first process adopts it.
    const tree = new Set([rootPid]);
    for (const member of tree) {
      for (const { id, parent } of candidates) if (parent === member) tree.add(id);
    }
    return sum(candidates.filter(({ id }) => tree.has(id)).map(({ bytes }) => bytes));
  };
}
