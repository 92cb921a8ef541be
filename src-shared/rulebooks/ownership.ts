export const ownership = {
  /** Percent of prize money, for a ship that has no figure of her own. */
  crewCut: 0,
  interestDays: 28,
}
