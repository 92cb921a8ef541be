/** Each key joins the rules, and starts a house rule's path. */
export const tables2024 = {}
