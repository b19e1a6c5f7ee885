export default function CostLab() {
  return null;
}
