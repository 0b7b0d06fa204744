// Adds up the memory of a tree of processes on Linux. The kernel's own limit is for one process,
// and a control group, which would hold them all, is not every user's to make.
import { readdirSync, readFileSync } from 'node:fs';
import { codeOf } from '../../lib/fault.ts';
import { sum } from '../../lib/math.ts';

/** A process that has ended meanwhile, or is another user's. */
const OUT_OF_SIGHT = ['ENOENT', 'ESRCH', 'EACCES', 'EPERM'];

const processIds = () => readdirSync('/proc').map(Number).filter(Number.isInteger);

function look(id: number) {
  try {
    const status = readFileSync(`/proc/${id}/status`, 'utf8');
    const field = (name: string) => Number(status.match(`\n${name}:\\s*(\\d+)`)?.[1] ?? 0);
    return [{ id, parent: field('PPid'), bytes: (field('VmRSS') + field('VmSwap')) * 1024 }];
  } catch (error) {
    if (OUT_OF_SIGHT.includes(codeOf(error))) return [];
    throw error;
  }
}

/** Make it before the tree starts: what runs already is not looked at again. */
export function createMeter() {
  let older = new Set(processIds());

  return async (root: number) => {
    const ids = processIds();
    older = new Set(ids.filter((id) => older.has(id)));
    const newer = ids.filter((id) => !older.has(id)).flatMap(look);

    // An orphan stays in the tree, because the sandbox's first process adopts it.
    const tree = new Set([root]);
    for (const member of tree) {
      for (const { id, parent } of newer) if (parent === member) tree.add(id);
    }
    return sum(newer.filter(({ id }) => tree.has(id)).map(({ bytes }) => bytes));
  };
}
