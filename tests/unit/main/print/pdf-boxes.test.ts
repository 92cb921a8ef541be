import { expect, test } from 'vitest'
import { MM } from '../../support/pdf'
import { bytesOf } from '../../support/printing'
import { atSea } from '../../support/table'

const fileOf = async (options) => (await bytesOf(atSea('Cog'), options)).toString('latin1')

test('a card alone with bleed says where it is cut', async () => {
  const [, box] = /\/TrimBox \[([^\]]+)\]/.exec(await fileOf({ layout: 'poker', alone: true, trim: 'bleed' }))
  const [left, bottom, right, top] = box.split(' ').map(Number)
  const wanted = [3 * MM, 3 * MM, 63 * MM, 88 * MM]
  expect([left, bottom, right - left, top - bottom]).toEqual(wanted.map((points) => expect.closeTo(points, 2)))
})

test('any other page has no trim box, and the file is PDF 1.6 with no date', async () => {
  const file = await fileOf({ layout: 'poker', trim: 'bleed' })
  expect(file).toMatch(/^%PDF-1\.6/)
  expect(file).not.toMatch(/TrimBox|CreateDate/)
})
