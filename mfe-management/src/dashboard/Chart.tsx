import { Area, Bar, Column, Pie, type G2 } from '@ant-design/charts';
import type { Theme } from '@vetportal/contract/host';
import { useHost } from '@vetportal/module-kit';
import { useMemo, type ReactNode } from 'react';
import { fitLabel } from './fit-label';
import { formatFullLabel, type Graph } from './graphs';
import { getPalette } from './palette';

/** The share of a bar graph's width that its labels may take. */
const labelShare = 0.5;

export default function Chart({ graph, width }: { graph: Graph; width: number }): ReactNode {
  const { theme } = useHost();
  return useMemo(() => {
    const context = document.createElement('canvas').getContext('2d');
    if (context) context.font = `12px ${theme.font}`;
    const fits = (line: string) => (context?.measureText(line).width ?? 0) <= width * labelShare;
    return renderChart(
      graph,
      theme,
      graph.rows.map(({ label }) => fitLabel(label, fits)),
    );
  }, [graph, theme, width]);
}

// Rows are keyed by index, not by label: two webinars may share a title, and the chart library
// would stack them.
function renderChart(graph: Graph, theme: Theme, labels: string[]): ReactNode {
  const range = getPalette(theme);
  const baseConfig = {
    data: graph.rows.flatMap(({ values }, place) =>
      values.map((value, index) => ({ place: String(place), series: graph.series[index], value })),
    ),
    legend: false,
    animate: false,
    margin: 4,
    marginTop: 12,
    onReady: (plot: unknown) => showFullLabelsOnHover(plot as Plot, graph, labels),
    tooltip: { title: 'place', items: ['value'] },
    interaction: {
      elementHighlight: false,
      tooltip: {
        shared: graph.shape !== 'ring',
        render: (_: unknown, { title }: { title: string }) => renderTooltipHtml(graph, title),
      },
    },
  } as const;

  if (graph.shape === 'ring') {
    return (
      <Pie
        {...baseConfig}
        angleField="value"
        colorField="place"
        innerRadius={0.62}
        scale={{ color: { range } }}
        style={{ stroke: theme.surface, lineWidth: 2 }}
      />
    );
  }

  const labelStyle = { labelFill: theme.inkSoft, labelOpacity: 1, labelFontFamily: theme.font };
  const axes = {
    x: {
      ...labelStyle,
      tick: false,
      labelSpacing: 6,
      labelFormatter: (place: string) => labels[Number(place)] ?? '',
      // Only every fourth week has room for its date.
      labelFilter: (_: unknown, index: number) => graph.rowHeading !== 'Week of' || index % 4 === 1,
      labelAutoRotate: false,
      labelAutoHide: false,
    },
    y: { ...labelStyle, tick: false, tickFilter: Number.isInteger, gridStrokeOpacity: 0.2 },
  };
  const cartesianConfig = {
    ...baseConfig,
    xField: 'place',
    yField: 'value',
    axis: axes,
    scale: { color: { range }, x: { padding: 0.3 }, y: { nice: true, domainMax: graph.max } },
  };

  if (graph.shape === 'area') {
    return (
      <Area
        {...cartesianConfig}
        scale={{ y: { nice: true } }}
        style={{ fill: theme.primary, fillOpacity: 0.14 }}
        line={{ style: { stroke: theme.primary, lineWidth: 2 } }}
      />
    );
  }
  const style = { maxWidth: 26, radiusTopLeft: 3, radiusTopRight: 3 };
  if (graph.shape === 'columns') {
    return <Column {...cartesianConfig} colorField="series" style={style} />;
  }
  return (
    <Bar
      {...cartesianConfig}
      colorField="series"
      group={graph.series.length > 1}
      style={style}
      insetRight={44}
      axis={{ x: axes.x, y: false }}
      label={{ text: 'value', textAlign: 'left', dx: 6, fill: theme.ink, fillOpacity: 1 }}
    />
  );
}

/** What `onReady` receives at run time. The library's types wrongly declare its `chart` instead. */
interface Plot {
  chart: G2.Chart;
  container: HTMLElement;
}

/**
 * The library's tooltip covers the bars but not the truncated axis labels, so these get a title.
 */
function showFullLabelsOnHover(
  { chart, container }: Plot,
  { rows }: Graph,
  labels: string[],
): void {
  chart.getContext().canvas?.addEventListener('pointermove', ({ target }: { target: unknown }) => {
    const { style } = target as { style?: { text?: unknown } };
    const matchingRows = rows.filter((_, index) => labels[index] === style?.text);
    container.title = matchingRows.map(formatFullLabel).join('\n');
  });
}

/** The library inserts the result as HTML, and labels are user input, so they are escaped. */
function renderTooltipHtml({ rows, series }: Graph, place: string): string {
  const row = rows[Number(place)];
  if (!row) return '';
  const label = formatFullLabel(row).replace(
    /[&<>]/g,
    (character) => `&#${character.charCodeAt(0)};`,
  );
  const values = row.values.map(
    (value, index) => `${series[index]}: ${value.toLocaleString('en')}`,
  );
  return [`<strong>${label}</strong>`, ...values].join('<br>');
}
