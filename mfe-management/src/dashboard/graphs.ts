import type { DashboardStats } from '@vetportal/contract/dashboard';
import { formatDay, pluralize } from '@vetportal/shared-ui/format';

/** The data of one graph, used for both its chart and its table. */
export interface Graph {
  title: string;
  note: string;
  shape: 'area' | 'columns' | 'bars' | 'ring';
  /** The heading of the table's label column. */
  rowHeading: string;
  /** The name of each of a row's values. */
  series: string[];
  rows: GraphRow[];
  /** Shown while every value is zero. */
  emptyHint: string;
  /** A number shown in large type above the chart. */
  headline?: number;
  /** The axis maximum, if it is fixed. */
  max?: number;
  wide?: boolean;
}

export interface GraphRow {
  label: string;
  values: number[];
  /** Appended to the label, in the tooltip and the table. */
  detail?: string;
}

export const formatFullLabel = ({ label, detail }: GraphRow): string =>
  detail ? `${label} (${detail})` : label;

const toWeekRows = (weeks: DashboardStats['weekly_new_registation']) =>
  weeks.map(({ week_start, count }) => ({
    label: formatDay(week_start),
    values: [count],
  }));

export function toGraphs(figures: DashboardStats): Graph[] {
  return [
    {
      title: 'Vet count',
      note: 'Approved vets, week by week',
      shape: 'area',
      headline: figures.vet_count,
      rowHeading: 'Week of',
      series: ['Vets'],
      rows: toWeekRows(figures.vet_count_by_week),
      emptyHint: 'No vet in this region has been approved yet.',
    },
    {
      title: 'Weekly new registrations',
      note: 'Sign-ups in each of the last 12 weeks',
      shape: 'columns',
      rowHeading: 'Week of',
      series: ['Sign-ups'],
      rows: toWeekRows(figures.weekly_new_registation),
      emptyHint: 'No one has signed up in the last 12 weeks.',
    },
    {
      title: 'Occupation distribution',
      note: 'Share of approved vets',
      shape: 'ring',
      rowHeading: 'Occupation',
      series: ['Per cent'],
      rows: figures.occupation_distribution.map(({ occupation, count, percentage_val }) => ({
        label: occupation || 'Not given',
        detail: pluralize(count, 'vet'),
        values: [percentage_val],
      })),
      emptyHint: 'Occupations appear once vets are approved.',
    },
    {
      title: 'Vet adoption analysis',
      note: 'How far vets have come',
      shape: 'bars',
      rowHeading: 'Stage',
      series: ['Vets'],
      rows: figures.vet_adoption_analysis.map(({ stage, meaning, count }) => ({
        label: stage,
        detail: meaning,
        values: [count],
      })),
      emptyHint: 'Adoption appears once vets are approved.',
    },
    {
      title: 'Webinar adoption analysis',
      note: 'The ten published webinars nearest to today',
      shape: 'bars',
      wide: true,
      rowHeading: 'Webinar',
      series: ['Registered', 'Attended'],
      rows: figures.webinar_adoption_analysis.map((webinar) => ({
        label: webinar.WEBINAR_TITLE,
        values: [webinar.REGISTERED, webinar.ATTENDED],
      })),
      emptyHint: 'No one has registered for a webinar yet.',
    },
    {
      title: 'Top 5 rated material',
      note: 'Courses and articles, out of 5',
      shape: 'bars',
      max: 5,
      rowHeading: 'Title',
      series: ['Average rating'],
      rows: figures.top_5_rated_material.map(({ title, type, avg_rating, ratings }) => ({
        label: title,
        detail: `${type}, ${pluralize(ratings, 'rating')}`,
        values: [avg_rating],
      })),
      emptyHint: 'No published course or article has been rated yet.',
    },
    {
      title: 'Top 10 cities',
      note: 'Where approved vets work',
      shape: 'bars',
      rowHeading: 'City',
      series: ['Vets'],
      rows: figures.top_10_cities.map(({ city, count }) => ({ label: city, values: [count] })),
      emptyHint: 'Cities appear once vets are approved.',
    },
  ];
}
