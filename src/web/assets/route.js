// The address names what is open: `#/issues/ISSUE`, or `#/issues/ISSUE/PART` for a part of it.

/**
 * @param {string} issueId
 * @param {string} [partId] A card's id, `stage` or `hold`.
 */
export function issueLink(issueId, partId) {
  return `#/issues/${issueId}${partId ? `/${partId}` : ""}`;
}

export function currentRoute() {
  const [, issueId, partId] = /^#\/issues\/([\w-]+)(?:\/([\w-]+))?$/.exec(location.hash) ?? [];
  return { issueId, partId };
}
