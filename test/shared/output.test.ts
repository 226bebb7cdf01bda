import { copyOfTable } from '@shared/output/clipboard';
import { formatNumber } from '@shared/output/format-number';
import { showTable } from '@shared/output/table-text';
import { expect, test, vi } from 'vitest';

test.each([
  [2019, undefined, '2019'],
  [1_234_567.8, undefined, '1,234,568'],
  [0.012_345_6, undefined, '0.01235'],
  [-0.000_000_12, undefined, '-1.20e-7'],
  [NaN, undefined, '—'],
  [0.8765, 'percent', '87.6%'],
  [0.0004, 'p', '<0.001'],
])('%d as %s reads %s', (value, format, text) => {
  expect(formatNumber(value, format)).toBe(text);
});

test('a copied table keeps users’ text as text and numbers as numbers', () => {
  const block = {
    type: 'table',
    id: 't',
    title: 'a&b',
    columns: [{ label: '<a href=x>' }, { label: 'n' }],
    rows: [['=1+1', -2]],
  };
  const { text, html } = copyOfTable(showTable(block, 'en'));
  expect(text).toBe("a&b\n<a href=x>\tn\n'=1+1\t-2");
  expect(html).toContain('&lt;a href=x&gt;');
  expect(html).toMatch(/mso-number-format[^>]*>=1\+1</);
  expect(html).not.toMatch(/mso-number-format[^>]*>-2</);
});

test('no label reaches plotly.js as markup', async () => {
  const text = '<a href=x>';
  const series = [{ mark: 'bars', name: text, x: [text], y: [1] }];
  const chart = {
    type: 'chart',
    id: 'c',
    title: text,
    x: { title: text, scale: 'category' },
    y: { title: text },
    series,
    guides: [{ along: 'y', at: 1, label: text }],
  };
  // Node has no canvas to measure text with.
  vi.stubGlobal(
    'OffscreenCanvas',
    class {
      getContext = () => ({ measureText: () => ({ width: 0 }) });
    },
  );
  const { toPlotly } = await import('@renderer/charts/plotly/to-plotly');
  const { data, layout } = toPlotly({ chart, style: {} }, { language: 'en', dark: false, width: 600, height: 400 });
  const figure = JSON.stringify({ data, layout });
  expect(figure).not.toContain('<a');
  // Two axis titles, the name, and the category as a position, a tick and its text.
  expect(figure.match(/&lt;a href=x&gt;/g)).toHaveLength(6);
});
