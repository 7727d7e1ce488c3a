import { defaultRules } from '@vetportal/contract/course-rules';
import type { AuthoredCourse } from '@vetportal/contract/authoring';
import type {
  AuthoredChapter,
  AuthoredLesson,
  AuthoredQuestion,
} from '@vetportal/contract/authoring-curriculum';

export const course: AuthoredCourse = {
  course_id: 7,
  course_title: 'Mastitis',
  course_subtitle: '',
  outcomes: [],
  course_category: 'Herd health',
  course_language: 'English',
  course_country: ['India'],
  species: 'Bovine',
  course_description: 'About mastitis.',
  is_published: 'UNPUBLISHED',
  speaker: [
    { speaker_id: 1, speaker_name: 'Dr Menon', speaker_qualification: '', speaker_description: '' },
  ],
  course_image_path: 'cow.jpg',
  course_prevvideo_path: null,
  sas_image_path: '/files/cow.jpg?signature=1',
  sas_video_path: null,
  course_duration: '00:20',
  lesson_count: 2,
  avg_rating: 0,
  enrolled_count: 3,
  completed_count: 0,
  completion_ratio: '0/3',
  assigned_speakers: [],
  read_only_reason: null,
  credit: null,
  accreditation_number: '',
  rules: defaultRules,
  revision: 1,
  overall_revision: 1,
};

export const menus = {
  category: [{ category_id: 1, category_name: 'Herd health' }],
  language: [{ value: 'English' }],
  species: [{ value: 'Canine' }, { value: 'Bovine' }],
  creator: [],
};

export const question: AuthoredQuestion = {
  quiz_id: 30,
  question: 'Which test?',
  explanation: '',
  single_select: true,
  sas_ques_image_path: null,
  quiz_options: ['CMT', 'PCV'].map((answer_option, index) => ({
    quiz_details_id: 40 + index,
    answer_option,
    sas_ans_image_path: null,
    correct_option: index === 0,
  })),
};

export function quiz(id: number, overrides: Partial<AuthoredLesson> = {}): AuthoredLesson {
  return {
    course_level2_id: id,
    sequence_id: 1,
    content_name: `Test ${id}`,
    file_type: 'Quiz',
    duration: '600 sec',
    sas_file_path: null,
    has_captions: false,
    is_text: false,
    completion_status: false,
    quiz_count: 1,
    questions: [question],
    draw: null,
    revision: 1,
    ...overrides,
  };
}

export function chapter(id: number, ...lessons: AuthoredLesson[]): AuthoredChapter {
  return {
    course_level1_id: id,
    sequence_id: id,
    content_name: `Part ${id}`,
    chapter_completion: false,
    lessons,
    revision: 1,
    overall_revision: 1,
  };
}
