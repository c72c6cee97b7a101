import type { Link } from '../../net/link';
import type { Report } from '../../wire.gen';
import { fetched } from '../people/members/fetched.svelte';
import { fetchReport } from '../season/fetch';

/**
 * The report on the table's match: undefined while it is on its way, null if none is to be had.
 * Call it in a component.
 */
export function reportOf(link: () => Link, wanted = () => true): () => Report | null | undefined {
  const table = $derived(link().state.table);
  const answer = fetched(
    () => `${table.match_id} ${table.revision} ${link().online}`,
    () =>
      wanted() && link().online && table.match_id
        ? fetchReport(table.code, table.match_id)
        : undefined,
  );
  return () => {
    if (!answer() && wanted() && link().online) return undefined;
    const report = answer()?.value;
    return report?.match.id === table.match_id ? report : null;
  };
}
