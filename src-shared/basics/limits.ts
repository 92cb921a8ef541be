const MB = 1_000_000

/** Input past any of these is refused at once, by name. */
export const LIMITS = {
  campaignBytes: 200 * MB,
  importBytes: 50 * MB,
  /** YAML takes about a hundred times as long as JSON to read. */
  yamlBytes: 2 * MB,
  /** Stat blocks as Markdown, plain text or a web page. */
  textBytes: 5 * MB,
  pictureBytes: 20 * MB,
  picturePixels: 250_000_000,
  jsonDepth: 100,
  diceInRoll: 1000,
  dieSides: 1000,
  daysInAdvance: 3650,
  nameLength: 200,
  textLength: 20_000,
  /** Hit points, feet, sailors, shares. */
  figure: 1_000_000,
  /** The most units of one item in a hold. */
  units: 100_000_000,
  componentsInDesign: 500,
  /** Hours, checks or slots in one repair done now. */
  repairAttempts: 100_000,
  /** A billion gold pieces, in copper. */
  amount: 100_000_000_000,
} as const
