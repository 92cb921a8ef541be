/** What each built-in design is good for, by its id, and whether it belongs in an ordinary fantasy setting. */
export const ABOUT_DESIGNS: Record<string, string> = {
  airship: 'The fastest design, with very little room for cargo. She falls if her engine fails.',
  galley: 'Almost as fast with oars as with sails. She has many weapons and needs a large crew.',
  keelboat: 'Small enough for a party to sail alone. If she is not meant to fight, sell her ballista.',
  longship: 'Fast and unarmed, with room for a hundred raiders.',
  rowboat: "A ship's boat, rowed by day.",
  'sailing-ship': 'A fast trading ship with few weapons. She cannot move without wind.',
  warship: 'Slow, strong and large. Her passengers must row for the oars to give much speed.',
  brig: 'Two masts with square sails. Used by traders, navies and pirates. More modern than most fantasy settings.',
  caravel: 'Three masts, built for long voyages. About the most modern ship in a usual fantasy setting.',
  cog: 'A plain, sturdy medieval trader with one square sail. She fits any setting.',
  galleon: 'A tall, armed cargo ship with many decks. More modern than most fantasy settings.',
  sloop:
    'Fast, with one mast. Smugglers like her. Use her for a cutter or a corvette too. More modern than most fantasy settings.',
}
