#include "meshing/flying_edges.hpp"

#include <vtkFloatArray.h>
#include <vtkFlyingEdges3D.h>
#include <vtkImageData.h>
#include <vtkMassProperties.h>
#include <vtkPointData.h>
#include <vtkPolyData.h>
#include <vtkSMPTools.h>

namespace sdfx::bench {

FlyingEdges flying_edges(const GridView& grid) {
    vtkSMPTools::SetBackend("Sequential");
    const vtkNew<vtkFloatArray> samples;
    samples->SetArray(const_cast<float*>(grid.samples.data()), static_cast<vtkIdType>(grid.samples.size()),
                      1);
    const vtkNew<vtkImageData> image;
    image->SetDimensions(grid.size.x, grid.size.y, grid.size.z);
    image->SetSpacing(grid.spacing, grid.spacing, grid.spacing);
    image->GetPointData()->SetScalars(samples);

    const vtkSmartPointer<vtkFlyingEdges3D> filter = vtkSmartPointer<vtkFlyingEdges3D>::New();
    filter->SetInputData(image);
    filter->SetValue(0, 0);
    filter->ComputeNormalsOn();
    filter->ComputeGradientsOff();
    filter->ComputeScalarsOff();
    return {[filter] {
                filter->Modified();
                filter->Update();
            },
            [filter] {
                const vtkNew<vtkMassProperties> properties;
                properties->SetInputData(filter->GetOutput());
                return properties->GetSurfaceArea();
            }};
}

} // namespace sdfx::bench
