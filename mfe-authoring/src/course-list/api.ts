import * as calls from '@vetportal/contract/authoring';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { withSuccessAlert } from '@vetportal/shared-ui/action';
import type { List } from '@vetportal/shared-ui/list';
import { toCourseListInput, type CoursesTab } from './CoursesPage.reads';

export const useCourseMenus = () => useAnswer(calls.courseMenus);

export const useCourses = (list: List, tab: CoursesTab) =>
  useAnswer(calls.listCourses, toCourseListInput(list, tab));

export const useSetStatus = () =>
  useAction(calls.setCourseStatus, withSuccessAlert('Course status successfully changed!'));

export const useDeleteCourse = () =>
  useAction(calls.deleteCourse, withSuccessAlert('Course successfully deleted!'));

export const useDuplicateCourse = () =>
  useAction(calls.duplicateCourse, withSuccessAlert('Course copied.'));
