export const ownership = {
  /** Percent of prize money, for a ship that has no percentage of her own. */
  crewCut: 0,
  interestDays: 28,
}
