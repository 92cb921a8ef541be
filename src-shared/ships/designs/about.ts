/** What each built-in design is good for, by its id, and whether it belongs in an ordinary fantasy setting. */
export const ABOUT_DESIGNS: Record<string, string> = {
  airship: 'The fastest of all, with next to no hold. She falls if her engine fails.',
  galley: 'Nearly as quick under oars as under sail, heavily armed, and hungry for hands.',
  keelboat: 'Small enough for a party to work alone. Sell her ballista unless she is fitted for a fight.',
  longship: 'Fast and unarmed, with room for a hundred raiders.',
  rowboat: "A ship's boat, rowed by day.",
  'sailing-ship': 'A fast, lightly armed trader, helpless in a calm.',
  warship: 'Slow, stout and roomy. Her oars need her passengers to make any speed.',
  brig: 'Two square-rigged masts, handy enough for traders, navies and pirates alike. Later than most fantasy settings.',
  caravel: "Three masts and an explorer's endurance. About the newest ship that a usual fantasy setting would know.",
  cog: 'A plain, sturdy medieval trader with one square sail. At home in any setting.',
  galleon: 'A tall armed carrier of many decks. Later than most fantasy settings.',
  sloop:
    "One mast and a turn of speed: the smuggler's choice. Serves for a cutter or a corvette. Later than most fantasy settings.",
}
