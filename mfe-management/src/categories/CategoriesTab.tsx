import { listCategories, type EditableCategory } from '@vetportal/contract/categories';
import { countries } from '@vetportal/contract/countries';
import { Button } from '@vetportal/shared-ui/button';
import { CategoryDialog, NewCategoryDialog } from '@vetportal/shared-ui/category';
import { useManagesCountries } from '@vetportal/shared-ui/content-access';
import { Confirm } from '@vetportal/shared-ui/dialog';
import {
  Card,
  CardGrid,
  ListControls,
  ListResults,
  RowSkeletons,
  useList,
} from '@vetportal/shared-ui/list';
import { ActionMenu } from '@vetportal/shared-ui/menu';
import { Notice } from '@vetportal/shared-ui/page';
import { Plus, Tags } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCategories, useDeleteCategory, useRenameCategory } from './api';

export default function CategoriesTab(): ReactNode {
  const list = useList();
  const categories = useCategories(list);
  const remove = useDeleteCategory();
  const rename = useRenameCategory();
  const managesCountries = useManagesCountries();
  const canChange = managesCountries(countries);
  const [creating, setCreating] = useState(false);
  const [editing, setEditing] = useState<EditableCategory>();
  const [deleting, setDeleting] = useState<EditableCategory>();
  const findLatest = (row: EditableCategory) =>
    categories.data?.results.find((each) => each.category_id === row.category_id) ?? row;

  return (
    <>
      <ListControls
        list={list}
        searchPlaceholder="Search categories..."
        actions={
          <Button
            type="primary"
            icon={<Plus size={18} />}
            onClick={() => {
              setCreating(true);
            }}
          >
            New Category
          </Button>
        }
      />
      {!canChange && (
        <Notice>
          Both countries share the categories. You can add one, but only an admin of both can rename
          or delete one.
        </Notice>
      )}
      <ListResults
        list={list}
        noun={['category', 'categories']}
        query={categories}
        skeleton={<RowSkeletons />}
        empty={{
          icon: Tags,
          title: 'No data found',
          hint: 'Every course, article and webinar needs a category.',
        }}
      >
        {(rows) => (
          <CardGrid>
            {rows.map((category) => (
              <Card
                key={category.category_id}
                title={category.category_name}
                corner={
                  canChange && (
                    <ActionMenu
                      subject={category.category_name}
                      actions={[
                        {
                          label: 'Edit',
                          onClick: () => {
                            setEditing(category);
                          },
                        },
                        {
                          label: 'Delete',
                          danger: true,
                          onClick: () => {
                            setDeleting(category);
                          },
                        },
                      ]}
                    />
                  )
                }
              />
            ))}
          </CardGrid>
        )}
      </ListResults>
      {creating && (
        <NewCategoryDialog listCall={listCategories} onClose={() => setCreating(false)} />
      )}
      {editing && (
        <CategoryDialog
          title="Edit category"
          category={findLatest(editing)}
          onSave={(updated_category, revision) =>
            rename.mutateAsync({
              body: { category_id: editing.category_id, updated_category, revision },
            })
          }
          onClose={() => {
            setEditing(undefined);
          }}
        />
      )}
      {deleting && (
        <Confirm
          danger
          question={`Do you want to delete the category ${findLatest(deleting).category_name}?`}
          revision={findLatest(deleting).revision}
          onYes={(revision) =>
            remove.mutateAsync({ params: { id: deleting.category_id }, query: { revision } })
          }
          onClose={() => {
            setDeleting(undefined);
          }}
        />
      )}
    </>
  );
}
