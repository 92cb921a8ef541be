import { join } from 'node:path'
import { writeCampaign } from './campaigns'
import { SEED } from './figures'

/** Runs in the page: from a click or a keystroke to the paint after `shows` has changed, or to the next paint if none is named. */
export async function timeToPaint({ selector, text = undefined, shows = undefined }) {
  const look = () => document.querySelector(shows)?.textContent
  // A GM does not click in step with the frames.
  await new Promise((ready) => setTimeout(ready, 20 + Math.random() * 17))
  const [target, before, start] = [document.querySelector(selector), shows && look(), performance.now()]
  const changed = new Promise<void>((done) => {
    if (!shows) return done()
    const watcher = new MutationObserver(() => look() === before || (watcher.disconnect(), done()))
    watcher.observe(document.body, { subtree: true, childList: true, characterData: true })
  })
  if (text === undefined) target.click()
  else Object.assign(target, { value: text }).dispatchEvent(new Event('input'))
  await changed
  await new Promise(requestAnimationFrame)
  await scheduler.yield()
  return performance.now() - start
}

export async function open(app, size) {
  await app.quit()
  const page = await app.launch(writeCampaign(join(app.folder, `${size.ships}.harbor`), size, SEED))
  await page.getByRole('heading', { name: 'Harbour', exact: true }).waitFor()
  return page
}
