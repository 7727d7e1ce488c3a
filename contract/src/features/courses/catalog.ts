// The calls of a vet's course list. They have their own file, so that the list loads no other schema.
import { boolean, object } from 'yup';
import { defineCall } from '../../http/call';
import { id, messageResponse, yesOrNo } from '../../http/fields';
import {
  categoryOptions,
  choiceListSchema,
  filterValuesSchema,
  pageQuery,
  pageSchema,
  periodSchema,
  searchSchema,
  sortSchema,
  speakerOptions,
  valueOptions,
} from '../../http/lists';
import { contentOrders } from '../../http/orders';
import { creditChoices, lengthChoices } from './catalog-filters';
import { courseCard } from './course-card';

export const exploreCourses = defineCall({
  method: 'POST',
  path: '/api/vetcourses/explore_course_details/',
  kind: 'query',
  audience: 'vet',
  summary: 'List the courses offered in the country, or else those that the vet is enrolled in',
  query: pageQuery,
  body: object({
    all_courses: boolean().nullable().default(true),
    bookmarked: boolean().nullable().default(false),
    search_value: searchSchema(),
    course_author: filterValuesSchema(),
    course_category: filterValuesSchema(),
    course_species: filterValuesSchema(),
    course_language: filterValuesSchema(),
    show_content_from: periodSchema(),
    course_length: choiceListSchema(lengthChoices).optional().default(undefined),
    course_credit: choiceListSchema(creditChoices).optional().default(undefined),
    sort: sortSchema(contentOrders),
  }),
  response: pageSchema(courseCard),
});

export const courseFilters = defineCall({
  method: 'GET',
  path: '/api/vetcourses/dropdowndetails/',
  kind: 'query',
  audience: 'vet',
  summary: "Give the options of the course list's filters",
  response: object({
    duration: valueOptions(),
    course_category: categoryOptions(),
    course_author: speakerOptions(),
    course_species: valueOptions(),
    language: valueOptions(),
    country: valueOptions(),
  }),
});

export const bookmarkCourse = defineCall({
  method: 'POST',
  path: '/api/vetcourses/addbookmark/',
  kind: 'mutation',
  audience: 'vet',
  summary: 'Add or remove a bookmark',
  body: object({ course_id: id(), bookmark_flag: yesOrNo() }),
  response: messageResponse.shape({ bookmark_flag: yesOrNo() }),
});
