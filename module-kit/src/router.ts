// The part of React Router that the shell shares with every module. Sharing all of it would
// double its bytes. These names belong to the host contract: add to them, never remove one.
export {
  Link,
  Navigate,
  Route,
  Router,
  Routes,
  useLocation,
  useNavigate,
  useParams,
  useSearchParams,
} from 'react-router-dom';
