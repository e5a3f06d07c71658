/**
 * The server's rule sets as [name, label] pairs, with the one that it suggests first.
 * @param {Equipment} equipment
 * @returns {[string, string][]}
 */
export function ruleSetOptions({ rule_sets: descriptions, first_game: { rule_set: suggested } }) {
  return [...new Set([suggested, ...Object.keys(descriptions)])].map((name) => [
    name,
    `${name[0].toUpperCase()}${name.slice(1)}: ${descriptions[name]}`,
  ]);
}
