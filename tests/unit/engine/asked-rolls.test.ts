import { expect, test } from 'vitest'
import { generatorFrom, seededState } from '@shared/basics/dice/generator'
import { answering, rollAnswers } from '@shared/engine/answers'

test('a typed roll goes to the one who was asked, after rolls of the same name that were not asked for', () => {
  const ignore = () => {}
  const saves = (save) => {
    const generator = generatorFrom(seededState(18))
    const { roll } = answering({ rolls: { save } }, { rolls: true, choices: true }, generator, ignore, ignore)
    return [true, true, false, true, false].map((isQuiet, place) =>
      roll({ name: 'save', dice: '1d20', purpose: `Save ${place}`, isQuiet }),
    )
  }
  const [typed, asked] = [[], []]
  for (const shown of [14, 3])
    try {
      saves(typed)
    } catch ({ question }) {
      asked.push(question.purpose)
      typed.push(...rollAnswers(question, shown))
    }
  expect(asked).toEqual(['Save 2', 'Save 4'])
  expect(saves(typed)).toMatchObject({ 2: 14, 4: 3 })
})
