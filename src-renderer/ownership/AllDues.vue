<script setup lang="ts">
import DuesPanel from './DuesPanel.vue'
</script>

<template>
  <DuesPanel
    title="Promises"
    kind="promise"
    empty="No promises yet. A promise is money to be paid later, such as a bonus for the crew."
  />
  <DuesPanel title="Loans" kind="loan" empty="No loans yet. Interest and instalments are charged as days pass." />
  <DuesPanel
    title="Recurring costs and income"
    kind="recurring"
    empty="None yet. These are paid as days pass, such as harbour fees or money from a patron."
  />
</template>
