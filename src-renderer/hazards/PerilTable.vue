<script setup lang="ts">
defineProps<{ headings: readonly string[] }>()
</script>

<!-- Three even columns of prose, and a last one for a row's buttons. The slot holds the rows. -->
<template>
  <table class="table">
    <thead>
      <tr>
        <th v-for="heading in headings" :key="heading" class="third">{{ heading }}</th>
        <th><span class="unseen">Change</span></th>
      </tr>
    </thead>
    <tbody>
      <slot />
    </tbody>
  </table>
</template>

<style scoped>
.third {
  width: 33%;
}

tbody :deep(:is(th, td)) {
  vertical-align: top;
}
</style>
