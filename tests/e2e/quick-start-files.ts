/** A Foundry character, whose AC and maximum HP Foundry would derive. */
export const ADA_YAML = `name: Ada
type: character
system:
  abilities:
${Object.entries({ str: 8, dex: 17, con: 12, int: 10, wis: 14, cha: 13 })
  .map(([ability, score]) => `    ${ability}:\n      value: ${score}`)
  .join('\n')}
  skills:
    prc:
      value: 1
items:
  - type: class
    system:
      levels: 4
`

/** A Simple Calendar export. */
export const TIDE_COUNT = JSON.stringify({
  exportVersion: 2,
  calendars: [
    {
      name: 'Tide Count',
      currentDate: { year: 212, month: 1, day: 4 },
      year: { postfix: ' AT' },
      months: ['Ebb', 'Flood'].map((name) => ({ name, numberOfDays: 40 })),
      seasons: [{ name: 'Wet' }, { name: 'Dry' }],
    },
  ],
})
