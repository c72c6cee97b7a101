import { toastProblem } from '../ui/toast.svelte';
import type { Command, Link } from './link';

/** For buttons that must not fire twice: `busy` holds until the table has answered. */
export class Sender {
  busy = $state(false);

  async send(link: Link, command: Command): Promise<void> {
    this.busy = true;
    toastProblem(await link.send(command));
    this.busy = false;
  }
}
