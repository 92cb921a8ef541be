import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parseCampaign } from '@main/files/parse'

test("an old game night's modifications are compared under their new label", () => {
  const file = readFileSync('tests/fixtures/format-1.harbor', 'utf8')
  const valuesOf = ({ gameNights }, wanted) =>
    gameNights
      .flatMap(({ ships }) => Object.values(ships))
      .flatMap(({ facts }) => facts.flatMap(([label, value]) => (label === wanted ? value : [])))
  const old = valuesOf(JSON.parse(file).state, 'Refits')
  const { state } = parseCampaign(file, 'old.harbor').campaign
  expect(old).not.toEqual([])
  expect([valuesOf(state, 'Modifications'), valuesOf(state, 'Refits')]).toEqual([old, []])
})

test("an old game night's crew is compared in the new wording", () => {
  const { gameNights } = parseCampaign(readFileSync('tests/fixtures/format-1.harbor', 'utf8'), 'old').campaign.state
  const facts = gameNights.flatMap(({ ships }) => Object.values(ships)).flatMap(({ facts }) => facts)
  expect(facts).toContainEqual(['Crew', '44 (needs 40)'])
  expect(facts).toContainEqual(['Hold', '0 of 200'])
})
