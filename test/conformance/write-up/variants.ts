// Other values to try for each kind of option.

function otherNumber(value: number | null, { min = -Infinity, max = Infinity, integer }): number {
  const candidates = value
    ? [value / 2, value * 2, value + 1]
    : [...(integer ? [3, 8, 16] : [0.3, 2]), (min + max) / 2, min * 2, min + 1];
  return candidates
    .map((candidate) => (integer ? Math.ceil(candidate) : candidate))
    .find((candidate) => candidate !== value && candidate >= min && candidate <= max);
}

export function otherValues(spec, value): unknown[] {
  switch (spec.kind) {
    case 'choice':
      return spec.values.filter((choice) => choice !== value);
    case 'choices':
      return spec.values.map((choice) =>
        value.includes(choice) ? value.filter((own) => own !== choice) : [...value, choice],
      );
    case 'boolean':
      return [!value];
    case 'number':
      return [otherNumber(value, spec)];
    case 'numbers':
      return value?.length
        ? [value.with(0, otherNumber(value[0], spec))]
        : [1, 3].map((length) => Array.from({ length }, (_, i) => otherNumber(null, spec) * (i + 1)));
    case 'variables':
      return value.length > Math.max(1, spec.min)
        ? [value.slice(0, -1)]
        : value.length
          ? []
          : [['site'], ['year'], ['died']];
    case 'terms':
      return [['x1^2']];
    default:
      return [];
  }
}
