import { earlyCampaign } from './stores/early-campaign'
import './no-eval'
import './styles/fonts.css'
import './styles/tokens.css'
import './styles/base.css'
import './styles/layout.css'
import './styles/controls.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import AppShell from './shell/AppShell.vue'
import { reportFaults } from './shell/faults'
import { ignoreRepeatedPresses } from './shell/one-press'
import { router } from './shell/router'
import { warmUp } from './shell/warm-up'
import { useCampaignFile } from './stores/campaign-file'
import { loadPreferences } from './stores/preferences'
import { useCreatureShelf, useShelf } from './stores/shelf'

const app = createApp(AppShell).use(createPinia())
reportFaults(app)
ignoreRepeatedPresses()
warmUp()

await Promise.all([loadPreferences(), useCampaignFile().open(earlyCampaign)])
// From now on the shelf saves each design and creature by itself.
useShelf()
useCreatureShelf()
app.use(router)
await router.isReady()
app.mount('#app')
