const PARTY = ['Ada', 'Bo', 'Cy', 'Dee']

/** The Gull has boarded the Wolf. With eight bandits there are 17 in the turn order. */
export function boardingCommands(bandits = 8, design = 'Brig') {
  const totals = { Ada: 20, 'Bandit 1': 18, Bo: 16, Mate: 14, Cy: 12, 'Guard 1': 10, Dee: 8, Gull: 2, Wolf: 1 }
  return [
    { type: 'ship.add', name: 'Gull', design: 'Brig' },
    { type: 'encounter.add', name: 'Boarders' },
    { type: 'encounter.ship', ship: 'Gull', heading: 'N' },
    { type: 'encounter.stranger', name: 'Wolf', design, heading: 'N', velocity: 0, distance: 3, bearing: 'E' },
    ...PARTY.map((name) => ({ type: 'encounter.character', name, ac: 15, hp: 90 })),
    { type: 'encounter.creature', creature: 'Bandit', name: 'Guard', count: 2, side: 'ally', aboard: 'Gull' },
    { type: 'encounter.creature', creature: 'Bandit', count: bandits, aboard: 'Wolf' },
    { type: 'encounter.creature', creature: 'Bandit', name: 'Mate', aboard: 'Wolf' },
    { type: 'encounter.set', who: 'Mate', hp: 60 },
    { type: 'fight.initiative', totals },
    { type: 'fight.board', who: 'Gull', target: 'Wolf', overrule: true, rolls: { check: [20] } },
  ]
}

export async function openBoarding(app, gm, commands = boardingCommands()) {
  for (const command of commands) await app.call('send', { command, asking: { rolls: false, choices: false } })
  await app.page.reload()
  return goToDecks(app, gm)
}

/** Returns a function that finds a counter by its name. */
export async function goToDecks(app, gm) {
  await gm.go('Encounters')
  await gm.follow('Boarders')
  const decks = app.page.getByRole('region', { name: 'Decks' })
  await decks.waitFor()
  return (name) => decks.getByRole('button', { name, exact: true })
}
