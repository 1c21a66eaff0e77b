/** No chat gives a member an id with a colon in it. */
const ERASED_ID = "deleted:";

export const ERASED_NAME = "[deleted]";

/** Who stands in others' records for a member, or an engine of theirs, once their data is deleted. */
export function erased(place: string | number = ""): { id: string; name: string } {
  return { id: `${ERASED_ID}${place}`, name: ERASED_NAME };
}

export function isErased({ id }: { readonly id: string }): boolean {
  return id.startsWith(ERASED_ID);
}
