// No event goes unsaid by oversight: a list of tellings that lacks one does not compile.

/** Why nobody needs to be told, such as what shows it instead. */
interface Silent {
  silent: string;
}

/** For each type of `Event`: its words, or null for some readers; or why it has none. */
export type Tellings<Event extends { type: string }, Context> = {
  [Type in Event['type']]:
    Silent | ((event: Extract<Event, { type: Type }>, context: Context) => string | null);
};

/** Null also for an event that is not on the list: another part's, or a newer server's. */
export function wordsFor<Event extends { type: string }, Context>(
  tellings: Tellings<Event, Context>,
  event: { type: string },
  context: Context,
): string | null {
  const telling = tellings[event.type as Event['type']];
  return typeof telling === 'function' ? telling(event as never, context) : null;
}
