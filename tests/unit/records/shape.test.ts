import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { campaignText } from '@main/files/format'
import { checked } from '@shared/basics/checked'
import { attempt } from '@shared/basics/refusal'
import { sampleCampaign } from '@shared/campaign/sample/sample'
import { SavedCampaign } from '@shared/records/campaign'
import { checkedShape, PLAIN_ROWS } from '@shared/records/shape'

test.each(Object.entries(PLAIN_ROWS))('no plain field of %s has a default, which would go unfilled', (_name, row) => {
  expect(JSON.stringify(z.toJSONSchema(row, { io: 'input' }))).not.toContain('"default"')
})

test.each([1, 60])('checking rows where they lie gives what the schema gives, at %i times the sample', (times) => {
  const sample = JSON.parse(campaignText(sampleCampaign('sample', 1)))
  const repeated = (rows) => Array.from({ length: times }, () => rows).flat()
  const damage = fc.record({
    part: fc.constantFrom('ledger', 'log'),
    place: fc.nat(),
    field: fc.constantFrom('id', 'category', 'amount', 'memo', 'details', 'trace', 'papers', 'stray'),
    value: fc.constantFrom(undefined, null, 7, -1, 1.5, '', 'wages', ' two  words ', [], {}, { corrects: 'x' }),
  })
  fc.assert(
    fc.property(damage, ({ part, place, field, value }) => {
      const file = { ...sample, ledger: repeated(sample.ledger), log: repeated(sample.log) }
      const at = place % file[part].length
      file[part][at] = JSON.parse(JSON.stringify({ ...file[part][at], [field]: value }))
      const [quick, whole] = [() => checkedShape(file, 'It'), () => checked(SavedCampaign, file, 'It')].map(attempt)
      expect(JSON.stringify(quick).length).toBe(JSON.stringify(whole).length)
      expect(quick.ok ? quick.value[part][at] : quick).toEqual(whole.ok ? whole.value[part][at] : whole)
    }),
    { seed: 9, numRuns: times === 1 ? 60 : 8 },
  )
})
