import {
  adminArticleMenus,
  articleDetails,
  splitCommaList,
  getDefaultArticleTitle,
  type Article,
} from '@vetportal/contract/library';
import { maxLength } from '@vetportal/contract/limits';
import { useLeaveGuard } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { discardChangesPrompt, leavesView } from '@vetportal/shared-ui/navigation';
import { CategoryField } from '@vetportal/shared-ui/category';
import { CountryField } from '@vetportal/shared-ui/content-access';
import { DialogActions } from '@vetportal/shared-ui/dialog';
import {
  describeFile,
  FieldRow,
  Form,
  SelectField,
  SubmitButton,
  TextAreaField,
  TextField,
  useEditForm,
} from '@vetportal/shared-ui/form';
import { Answered, Panel } from '@vetportal/shared-ui/page';
import { FileField, UploadProgress } from '@vetportal/shared-ui/upload';
import type { ReactNode } from 'react';
import { withErrorHeading, useArticleMenus, useCreateArticle, useEditArticle } from './api';

interface Props {
  /** The article to edit. Without one the form uploads a new one. */
  article?: Article;
  file: File | null;
  onClose: () => void;
}

export function ArticleForm({ article, file, onClose }: Props): ReactNode {
  const create = useCreateArticle();
  const edit = useEditArticle();
  const form = useEditForm({
    schema: articleDetails,
    saved: article,
    toValues: (saved) => ({
      file_url: file,
      file_title: saved?.file_title ?? (file ? getDefaultArticleTitle(file.name) : ''),
      author: saved?.author ?? '',
      file_type: saved?.file_type ?? '',
      file_description: saved?.file_description ?? '',
      file_category: saved?.file_category ?? '',
      file_species: saved?.file_species ?? '',
      file_country: splitCommaList(saved?.file_country ?? ''),
    }),
    describe: (saved) => ({
      PDF: describeFile(saved.sas_file_path, saved.file_name),
      'Article name': saved.file_title,
      Author: saved.author,
      Description: saved.file_description,
      'Content Type': saved.file_type,
      Category: saved.file_category,
      Species: saved.file_species,
      Country: splitCommaList(saved.file_country).join(', '),
    }),
    async onSubmit(details, { values: { file_url }, revision }) {
      const files = { file_url };
      if (article) {
        const params = { id: article.learning_content_id };
        const body = { ...details, is_file_updated: file_url !== null, revision };
        await withErrorHeading('Error while editing!', edit.mutateAsync({ params, body, files }));
      } else {
        await withErrorHeading('Error while upload!', create.mutateAsync({ body: details, files }));
      }
      leave();
    },
  });
  const allowLeaving = useLeaveGuard(form.dirty, discardChangesPrompt, leavesView);

  function leave(): void {
    allowLeaving();
    onClose();
  }

  /** Fills in the title from the file's name, unless the admin has typed a title. */
  function suggestTitle(next: File | null): void {
    const { file_title: title, file_url: previous } = form.values;
    const shouldSuggest =
      !title || (!article && previous && title === getDefaultArticleTitle(previous.name));
    if (shouldSuggest)
      void form.setFieldValue('file_title', next ? getDefaultArticleTitle(next.name) : '');
  }

  return (
    <Panel title="File details">
      <Form form={form}>
        <FileField
          name="file_url"
          label="PDF"
          kinds={['pdf']}
          existing={article?.sas_file_path}
          existingName={article?.file_name}
          disabled={form.isSubmitting}
          onChange={suggestTitle}
        />
        <TextField
          name="file_title"
          label="Article name"
          maxLength={maxLength.articleTitle}
          counter
        />
        <TextField
          name="author"
          label="Author"
          hint="Separate several authors with commas."
          maxLength={maxLength.articleAuthors}
          counter
        />
        <TextAreaField
          name="file_description"
          label="Description"
          rows={2}
          maxLength={maxLength.articleDescription}
        />
        <ClassificationFields />
        <CountryField name="file_country" />
        <UploadProgress upload={article ? edit : create} />
        <DialogActions>
          <Button onClick={leave}>Discard</Button>
          <SubmitButton>Save</SubmitButton>
        </DialogActions>
      </Form>
    </Panel>
  );
}

function ClassificationFields(): ReactNode {
  const getValues = (options: { value: string }[]) => options.map(({ value }) => value);
  return (
    <Answered query={useArticleMenus()} failureTitle="Something went wrong!">
      {({ file_content_type: types, file_category: categories, file_species: species }) => (
        <FieldRow>
          <SelectField name="file_type" label="Content Type" options={getValues(types)} />
          <CategoryField
            name="file_category"
            categories={categories}
            listCall={adminArticleMenus}
          />
          <SelectField name="file_species" label="Species" options={getValues(species)} />
        </FieldRow>
      )}
    </Answered>
  );
}
