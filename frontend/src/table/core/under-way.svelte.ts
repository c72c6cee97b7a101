/** The commands, as JSON, that the table has yet to answer. */
export const underWay = $state<Record<string, true>>({});
